# --- fails: HTTPS is optional
resource "azurerm_storage_account" "files" {
  name                       = "shopfiles"
  resource_group_name        = "shop"
  location                   = "westeurope"
  account_tier               = "Standard"
  account_replication_type   = "LRS"
  https_traffic_only_enabled = false
}

# --- passes: HTTPS is required by default
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

# --- fails: optional in azurerm 3
resource "azurerm_storage_account" "files" {
  name                      = "shopfiles"
  resource_group_name       = "shop"
  location                  = "westeurope"
  account_tier              = "Standard"
  account_replication_type  = "LRS"
  enable_https_traffic_only = false
}
