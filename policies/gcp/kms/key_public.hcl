# --- fails: everyone can decrypt
resource "google_kms_crypto_key_iam_member" "users" {
  crypto_key_id = "shop-prod/europe-west1/shop/data"
  role          = "roles/cloudkms.cryptoKeyDecrypter"
  member        = "allUsers"
}

# --- passes: one service account can
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_kms_crypto_key_iam_member" "users" {
  crypto_key_id = "shop-prod/europe-west1/shop/data"
  role          = "roles/cloudkms.cryptoKeyDecrypter"
  member        = "serviceAccount:${google_service_account.app.email}"
}

# --- fails: any Google account, on a whole key ring
resource "google_kms_key_ring_iam_binding" "users" {
  key_ring_id = "shop-prod/europe-west1/shop"
  role        = "roles/cloudkms.cryptoKeyDecrypter"
  members     = ["allAuthenticatedUsers"]
}

# --- passes: a binding of references
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_kms_key_ring_iam_binding" "users" {
  key_ring_id = "shop-prod/europe-west1/shop"
  role        = "roles/cloudkms.cryptoKeyDecrypter"
  members     = [google_service_account.app.member, "group:ops@example.com"]
}
