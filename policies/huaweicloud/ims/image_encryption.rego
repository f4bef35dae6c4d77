# METADATA
# title: Imported image is not encrypted
# description: The image, and the disks made from it, are stored in the clear.
# custom:
#   id: huaweicloud-ims-image-encryption
#   severity: low
#   resources: [huaweicloud_ims_obs_system_image, huaweicloud_ims_obs_data_image]
#   fix: Set `cmk_id`.
package rules.huaweicloud.ims.image_encryption

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "cmk_id")
	finding := {"msg": "the image is not encrypted", "path": ["cmk_id"]}
}
