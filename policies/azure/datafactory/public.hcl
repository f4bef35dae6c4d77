# --- fails: public access is on
resource "azurerm_data_factory" "etl" {
  name                   = "shop-etl"
  resource_group_name    = "shop"
  location               = "westeurope"
  public_network_enabled = true
}

# --- passes: public access is off
resource "azurerm_data_factory" "etl" {
  name                   = "shop-etl"
  resource_group_name    = "shop"
  location               = "westeurope"
  public_network_enabled = false
}

# --- fails: the setting is left out
resource "azurerm_data_factory" "etl" {
  name                = "shop-etl"
  resource_group_name = "shop"
  location            = "westeurope"
}
