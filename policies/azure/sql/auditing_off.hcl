# --- fails: no policy
resource "azurerm_mssql_server" "orders" {
  name                         = "orders"
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"
}

# --- passes: a policy names the server
resource "azurerm_mssql_server" "orders" {
  name                         = "orders"
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"
}

resource "azurerm_mssql_server_extended_auditing_policy" "orders" {
  server_id = azurerm_mssql_server.orders.id
}

# --- fails: the policy is switched off
resource "azurerm_mssql_server" "orders" {
  name                         = "orders"
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"
}

resource "azurerm_mssql_server_extended_auditing_policy" "orders" {
  server_id = azurerm_mssql_server.orders.id
  enabled   = false
}

# --- fails: the policy is for another server
resource "azurerm_mssql_server" "orders" {
  name                         = "orders"
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"
}

resource "azurerm_mssql_server" "stock" {
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"
  name                         = "stock"
}

resource "azurerm_mssql_server_extended_auditing_policy" "orders" {
  server_id = azurerm_mssql_server.orders.id
}

# --- passes: an inline policy in azurerm 2
resource "azurerm_mssql_server" "orders" {
  name                         = "orders"
  resource_group_name          = "shop"
  location                     = "westeurope"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "FAKE-password-1"

  extended_auditing_policy {
    retention_in_days = 90
  }
}
