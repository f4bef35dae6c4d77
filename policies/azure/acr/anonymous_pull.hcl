# --- fails: anonymous pulls are allowed
resource "azurerm_container_registry" "images" {
  name                   = "shopimages"
  resource_group_name    = "shop"
  location               = "westeurope"
  sku                    = "Standard"
  anonymous_pull_enabled = true
}

# --- passes: anonymous pulls are refused
resource "azurerm_container_registry" "images" {
  name                   = "shopimages"
  resource_group_name    = "shop"
  location               = "westeurope"
  sku                    = "Standard"
  anonymous_pull_enabled = false
}

# --- passes: the setting is left out
resource "azurerm_container_registry" "images" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Standard"
}
