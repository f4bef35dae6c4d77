# Telling secrets from other text. A finding must never hold the text that these match.
package driftgate.secrets

endings := ["password", "passwd", "pwd", "secret", "secret_key", "private_key", "api_key", "apikey", "token", "_sk"]

# SECRET_ID and TOKEN_URL are not secret names.
is_name(name) if strings.any_suffix_match(lower(name), endings)
