# --- fails: TLS 1.0 is accepted
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
  min_tls_version          = "TLS1_0"
}

# --- passes: the minimum is TLS 1.2
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
  min_tls_version          = "TLS1_2"
}

# --- passes: the default is TLS 1.2
resource "azurerm_storage_account" "files" {
  name                     = "shopfiles"
  resource_group_name      = "shop"
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}
