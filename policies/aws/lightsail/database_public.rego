# METADATA
# title: Lightsail database is open to the internet
# description: It has no firewall, so only its password is in the way.
# custom:
#   id: aws-lightsail-database-public
#   severity: high
#   resources: [aws_lightsail_database]
#   fix: Set `publicly_accessible = false`.
#   unsafe_mends: {publicly_accessible: false}
package rules.aws.lightsail.database_public

import data.driftgate.setting

deny contains finding if finding := setting.on(["publicly_accessible"], "the database is publicly accessible")
