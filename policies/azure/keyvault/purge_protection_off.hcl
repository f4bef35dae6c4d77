# --- fails: protection is off
resource "azurerm_key_vault" "main" {
  name                     = "shop"
  resource_group_name      = "shop"
  location                 = "westeurope"
  tenant_id                = "00000000-0000-0000-0000-000000000000"
  sku_name                 = "standard"
  purge_protection_enabled = false
}

# --- passes: protection is on
resource "azurerm_key_vault" "main" {
  name                     = "shop"
  resource_group_name      = "shop"
  location                 = "westeurope"
  tenant_id                = "00000000-0000-0000-0000-000000000000"
  sku_name                 = "standard"
  purge_protection_enabled = true
}

# --- fails: the setting is left out
resource "azurerm_key_vault" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  tenant_id           = "00000000-0000-0000-0000-000000000000"
  sku_name            = "standard"
}
