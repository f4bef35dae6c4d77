# --- fails: the account is on
resource "azurerm_container_registry" "images" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Standard"
  admin_enabled       = true
}

# --- passes: the account is off
resource "azurerm_container_registry" "images" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Standard"
  admin_enabled       = false
}

# --- passes: the setting is left out
resource "azurerm_container_registry" "images" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Standard"
}
