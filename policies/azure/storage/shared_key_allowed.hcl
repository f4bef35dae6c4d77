# --- fails: keys are accepted
resource "azurerm_storage_account" "files" {
  name                      = "shopfiles"
  resource_group_name       = "shop"
  location                  = "westeurope"
  account_tier              = "Standard"
  account_replication_type  = "LRS"
  shared_access_key_enabled = true
}

# --- passes: keys are refused
resource "azurerm_storage_account" "files" {
  name                      = "shopfiles"
  resource_group_name       = "shop"
  location                  = "westeurope"
  account_tier              = "Standard"
  account_replication_type  = "LRS"
  shared_access_key_enabled = false
}

# --- fails: the setting is left out
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}
