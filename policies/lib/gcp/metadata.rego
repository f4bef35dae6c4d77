# Switches in the metadata of an instance, an instance template or a project.
package driftgate.gcp.metadata

_yes := {"true", "1", "y", "yes"}

# Where this resource keeps that key. Undefined for a metadata item with another key.
path(key) := ["metadata", key] if input.type != "google_compute_project_metadata_item"

path(key) := ["value"] if input.values.key == key

# "on", "off" or "unset". Undefined where `path` is.
switch(key) := _position(object.get(input.values, path(key), ""))

_position(text) := "unset" if text == ""

_position(text) := "on" if lower(text) in _yes

_position(text) := "off" if {
	text != ""
	every word in _yes {
		lower(text) != word
	}
}
