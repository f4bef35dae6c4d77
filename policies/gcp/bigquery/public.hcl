# --- fails: any Google account can read
resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"

  access {
    role          = "READER"
    special_group = "allAuthenticatedUsers"
  }
}

# --- passes: one group can read
resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"

  access {
    role           = "READER"
    group_by_email = "analysts@example.com"
  }
}

# --- fails: a separate access entry
resource "google_bigquery_dataset_access" "readers" {
  dataset_id = "sales"
  role       = "READER"
  iam_member = "allUsers"
}

# --- fails: a table is public
resource "google_bigquery_table_iam_member" "readers" {
  dataset_id = "sales"
  table_id   = "orders"
  role       = "roles/bigquery.dataViewer"
  member     = "allUsers"
}

# --- passes: a service account can read
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"

  access {
    role          = "READER"
    user_by_email = google_service_account.app.email
  }
}

# --- fails: a separate grant to everyone
resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
}

resource "google_bigquery_dataset_access" "readers" {
  dataset_id = google_bigquery_dataset.sales.dataset_id
  role       = "roles/bigquery.dataViewer"
  iam_member = "allUsers"
}

# --- passes: a separate grant to a group
resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
}

resource "google_bigquery_dataset_access" "readers" {
  dataset_id = google_bigquery_dataset.sales.dataset_id
  role       = "roles/bigquery.dataViewer"
  iam_member = "group:analysts@example.com"
}
