# --- fails: no filter
resource "azurerm_cosmosdb_account" "carts" {
  name                = "carts"
  resource_group_name = "shop"
  location            = "westeurope"
  offer_type          = "Standard"

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}

# --- passes: there is no public endpoint
resource "azurerm_cosmosdb_account" "carts" {
  name                          = "carts"
  resource_group_name           = "shop"
  location                      = "westeurope"
  offer_type                    = "Standard"
  public_network_access_enabled = false

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}

# --- passes: addresses are filtered
resource "azurerm_cosmosdb_account" "carts" {
  name                = "carts"
  resource_group_name = "shop"
  location            = "westeurope"
  offer_type          = "Standard"
  ip_range_filter     = ["203.0.113.0/24"]

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}

# --- passes: networks are filtered
resource "azurerm_cosmosdb_account" "carts" {
  name                              = "carts"
  resource_group_name               = "shop"
  location                          = "westeurope"
  offer_type                        = "Standard"
  is_virtual_network_filter_enabled = true

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}

# --- fails: the filter admits everyone
resource "azurerm_cosmosdb_account" "carts" {
  name                = "carts"
  resource_group_name = "shop"
  location            = "westeurope"
  offer_type          = "Standard"
  ip_range_filter     = ["0.0.0.0/0"]

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}
