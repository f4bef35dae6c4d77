# --- fails: the free tier
resource "azurerm_security_center_subscription_pricing" "servers" {
  resource_type = "VirtualMachines"
  tier          = "Free"
}

# --- passes: the standard tier
resource "azurerm_security_center_subscription_pricing" "servers" {
  resource_type = "VirtualMachines"
  tier          = "Standard"
}
