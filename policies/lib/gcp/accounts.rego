# Recognising the Compute Engine default service account, which is often an editor of its project.
# The relation `defaults` must give the google_compute_default_service_account data source that the resource names.
package driftgate.gcp.accounts

import data.driftgate.value

is_default(email) if email in {"", "default"}

is_default(email) if endswith(email, "-compute@developer.gserviceaccount.com")

# In a template the data source has no email yet. An email known to be another account's rules it out.
is_default(email) if {
	input.stage == "template"
	value.has_member(input.related.defaults)
	not endswith(email, ".iam.gserviceaccount.com")
}
