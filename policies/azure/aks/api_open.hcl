# --- fails: public with no ranges
resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }
}

# --- passes: one network is authorized
resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }

  api_server_access_profile {
    authorized_ip_ranges = ["203.0.113.0/24"]
  }
}

# --- passes: the cluster is private
resource "azurerm_kubernetes_cluster" "main" {
  name                    = "shop"
  resource_group_name     = "shop"
  location                = "westeurope"
  dns_prefix              = "shop"
  private_cluster_enabled = true

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }
}

# --- fails: the world is authorized
resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }

  api_server_access_profile {
    authorized_ip_ranges = ["0.0.0.0/0"]
  }
}

# --- passes: one address that is not known yet
resource "azurerm_public_ip" "office" {
  name                = "office"
  resource_group_name = "shop"
  location            = "westeurope"
  allocation_method   = "Static"
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }

  api_server_access_profile {
    authorized_ip_ranges = ["${azurerm_public_ip.office.ip_address}/32"]
  }
}

# --- passes: ranges in azurerm 3
resource "azurerm_kubernetes_cluster" "main" {
  name                            = "shop"
  resource_group_name             = "shop"
  location                        = "westeurope"
  dns_prefix                      = "shop"
  api_server_authorized_ip_ranges = ["203.0.113.0/24"]

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }
}

# --- unknown: privacy depends on a variable
variable "private" {}

resource "azurerm_kubernetes_cluster" "main" {
  name                    = "shop"
  resource_group_name     = "shop"
  location                = "westeurope"
  dns_prefix              = "shop"
  private_cluster_enabled = var.private

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }
}
