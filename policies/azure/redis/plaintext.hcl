# --- fails: the plain port is on
resource "azurerm_redis_cache" "sessions" {
  name                 = "sessions"
  resource_group_name  = "shop"
  location             = "westeurope"
  capacity             = 1
  family               = "C"
  sku_name             = "Standard"
  non_ssl_port_enabled = true
}

# --- passes: the defaults require TLS 1.2
resource "azurerm_redis_cache" "sessions" {
  name                = "sessions"
  resource_group_name = "shop"
  location            = "westeurope"
  capacity            = 1
  family              = "C"
  sku_name            = "Standard"
}

# --- fails: the plain port is on in azurerm 3
resource "azurerm_redis_cache" "sessions" {
  name                = "sessions"
  resource_group_name = "shop"
  location            = "westeurope"
  capacity            = 1
  family              = "C"
  sku_name            = "Standard"
  enable_non_ssl_port = true
}

# --- fails: TLS 1.0 is accepted
resource "azurerm_redis_cache" "sessions" {
  name                = "sessions"
  resource_group_name = "shop"
  location            = "westeurope"
  capacity            = 1
  family              = "C"
  sku_name            = "Standard"
  minimum_tls_version = "1.0"
}
