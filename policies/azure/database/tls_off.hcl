# --- fails: TLS is optional
resource "azurerm_postgresql_server" "orders" {
  name                    = "orders"
  resource_group_name     = "shop"
  location                = "westeurope"
  sku_name                = "GP_Gen5_2"
  version                 = "11"
  ssl_enforcement_enabled = false
}

# --- passes: TLS is enforced
resource "azurerm_postgresql_server" "orders" {
  name                    = "orders"
  resource_group_name     = "shop"
  location                = "westeurope"
  sku_name                = "GP_Gen5_2"
  version                 = "11"
  ssl_enforcement_enabled = true
}

# --- fails: a flexible server makes it optional
resource "azurerm_mysql_flexible_server_configuration" "transport" {
  resource_group_name = "shop"
  server_name         = "orders"
  name                = "require_secure_transport"
  value               = "OFF"
}

# --- passes: another parameter is off
resource "azurerm_mysql_flexible_server_configuration" "transport" {
  resource_group_name = "shop"
  server_name         = "orders"
  name                = "slow_query_log"
  value               = "OFF"
}
