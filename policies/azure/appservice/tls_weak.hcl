# --- fails: TLS 1.0 is accepted
resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  site_config {
    minimum_tls_version = "1.0"
  }
}

# --- passes: the default is TLS 1.2
resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  site_config {}
}

# --- fails: the deployment site accepts TLS 1.1
resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  site_config {
    scm_minimum_tls_version = "1.1"
  }
}

# --- fails: the older type accepts TLS 1.1
resource "azurerm_app_service" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  app_service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  site_config {
    min_tls_version = "1.1"
  }
}
