# METADATA
# title: Permissions are given to a user directly
# description: Grants to single users are easily missed in a review and outlive a change of job.
# custom:
#   id: huaweicloud-iam-user-direct-policy
#   severity: low
#   resources: [huaweicloud_identity_user_role_assignment, huaweicloud_identityv5_policy_user_attach]
#   fix: Give the permissions to a group, and make the user a member of it.
package rules.huaweicloud.iam.user_direct_policy

deny contains {"msg": "the permissions go to a user, not a group"}
