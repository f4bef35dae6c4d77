# --- fails: everyone can call the service
resource "google_cloud_run_service_iam_member" "callers" {
  service = "checkout"
  role    = "roles/run.invoker"
  member  = "allUsers"
}

# --- passes: one service account can
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_cloud_run_service_iam_member" "callers" {
  service = "checkout"
  role    = "roles/run.invoker"
  member  = "serviceAccount:${google_service_account.app.email}"
}

# --- fails: everyone can call a function
resource "google_cloudfunctions_function_iam_binding" "callers" {
  cloud_function = "resize"
  role           = "roles/cloudfunctions.invoker"
  members        = ["allUsers"]
}
