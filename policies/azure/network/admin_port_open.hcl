# --- fails: SSH from anywhere
resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "*"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- passes: SSH from one network
resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "10.0.0.0/16"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- fails: an inline range holds RDP
resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = "shop"
  location            = "westeurope"

  security_rule {
    name                       = "inbound"
    priority                   = 200
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_address_prefix      = "Internet"
    source_port_range          = "*"
    destination_address_prefix = "*"
    destination_port_ranges    = ["443", "3000-4000"]
  }
}

# --- fails: one of several sources is the world
resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefixes     = ["10.0.0.0/16", "0.0.0.0/0"]
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- passes: only HTTPS is open
resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = "shop"
  location            = "westeurope"

  security_rule {
    name                       = "inbound"
    priority                   = 200
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_address_prefix      = "*"
    source_port_range          = "*"
    destination_address_prefix = "*"
    destination_port_range     = "443"
  }
}

# --- passes: an earlier rule refuses the port
resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = "shop"
  location            = "westeurope"
}

resource "azurerm_network_security_rule" "refusal" {
  resource_group_name         = "shop"
  name                        = "refusal"
  network_security_group_name = azurerm_network_security_group.web.name
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Deny"
  protocol                    = "Tcp"
  source_address_prefix       = "*"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = azurerm_network_security_group.web.name
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "*"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- passes: the source is one address
resource "azurerm_public_ip" "office" {
  name                = "office"
  resource_group_name = "shop"
  location            = "westeurope"
  allocation_method   = "Static"
}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = azurerm_public_ip.office.ip_address
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- unknown: the source has no value
variable "source_prefix" {}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = var.source_prefix
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- passes: the port has no value, but the source is internal
variable "port" {}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "VirtualNetwork"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = var.port
}

# --- passes: the source has no value, but only HTTPS is open
variable "source_prefix" {}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = var.source_prefix
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "443"
}

# --- unknown: the port has no value
variable "port" {}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = "web"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "*"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = var.port
}

# --- fails: a separate rule of a group in the stack
resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = "shop"
  location            = "westeurope"
}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = azurerm_network_security_group.web.name
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "*"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}

# --- passes: the separate rule admits one network
resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = "shop"
  location            = "westeurope"
}

resource "azurerm_network_security_rule" "inbound" {
  name                        = "inbound"
  resource_group_name         = "shop"
  network_security_group_name = azurerm_network_security_group.web.name
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "10.0.0.0/16"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = "22"
}
