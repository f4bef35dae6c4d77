# The node pools that a GKE cluster or node pool resource answers for.
# The relation `pools` must give the cluster's google_container_node_pool resources.
package driftgate.gcp.gke

import data.driftgate.value

# Each {name, at}, where `at` is the path of the pool's node_config block, whether it is there or not.
pools(_) := [{"name": "node_config", "at": ["node_config", 0]}] if input.type == "google_container_node_pool"

pools(values) := array.concat(_default_pool(values), _inline_pools(values)) if {
	input.type == "google_container_cluster"
	value.is_off(values, "enable_autopilot")
}

# Once read back, the default pool is listed among the others, and node_config only mirrors the first of them.
_default_pool(values) := [{"name": "default-pool", "at": ["node_config", 0]} |
	value.is_off(values, "remove_default_node_pool")
	count(object.get(values, "node_pool", [])) == 0
]

_inline_pools(values) := [entry |
	some index, pool in values.node_pool
	not _is_mirror(pool)
	entry := {"name": object.get(pool, "name", "node_pool"), "at": ["node_pool", index, "node_config", 0]}
]

_is_mirror(pool) if {
	input.stage != "template"
	some separate in input.related.pools
	separate.values.name == pool.name
}
