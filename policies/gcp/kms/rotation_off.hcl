# --- fails: never rotated
resource "google_kms_crypto_key" "data" {
  name     = "data"
  key_ring = "shop-prod/europe-west1/shop"
}

# --- passes: rotated every 90 days
resource "google_kms_crypto_key" "data" {
  name            = "data"
  key_ring        = "shop-prod/europe-west1/shop"
  rotation_period = "7776000s"
}

# --- fails: rotated yearly
resource "google_kms_crypto_key" "data" {
  name            = "data"
  key_ring        = "shop-prod/europe-west1/shop"
  rotation_period = "31536000s"
}

# --- passes: a signing key
resource "google_kms_crypto_key" "data" {
  name     = "data"
  key_ring = "shop-prod/europe-west1/shop"
  purpose  = "ASYMMETRIC_SIGN"

  version_template {
    algorithm = "EC_SIGN_P256_SHA256"
  }
}
