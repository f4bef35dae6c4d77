# --- fails: a policy is attached to a user
resource "huaweicloud_identityv5_policy_user_attach" "main" {
  policy_id = "policy-id"
  user_id   = "user-id"
}

# --- passes: the policy is attached to a group
resource "huaweicloud_identityv5_policy_group_attach" "main" {
  policy_id = "policy-id"
  group_id  = "group-id"
}

# --- fails: a role is assigned to a user
resource "huaweicloud_identity_user_role_assignment" "main" {
  role_id               = "role-id"
  user_id               = "user-id"
  enterprise_project_id = "0"
}
