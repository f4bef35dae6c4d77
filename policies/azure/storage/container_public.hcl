# --- fails: blobs are public
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "invoices" {
  name                  = "invoices"
  storage_account_id    = azurerm_storage_account.files.id
  container_access_type = "blob"
}

# --- passes: the container is private
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "invoices" {
  name                  = "invoices"
  storage_account_id    = azurerm_storage_account.files.id
  container_access_type = "private"
}

# --- fails: blobs can be listed too, in an account managed elsewhere
resource "azurerm_storage_container" "invoices" {
  name                  = "invoices"
  storage_account_name  = "shopfiles"
  container_access_type = "container"
}

# --- passes: the account forbids anonymous access
resource "azurerm_storage_account" "files" {
  name                            = "shopfiles"
  resource_group_name             = "shop"
  location                        = "westeurope"
  account_tier                    = "Standard"
  account_replication_type        = "LRS"
  allow_nested_items_to_be_public = false
}

resource "azurerm_storage_container" "invoices" {
  name                  = "invoices"
  storage_account_id    = azurerm_storage_account.files.id
  container_access_type = "blob"
}

# --- unknown: the access type has no value
variable "access" {}

resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "invoices" {
  name                  = "invoices"
  storage_account_id    = azurerm_storage_account.files.id
  container_access_type = var.access
}
