# --- fails: SQL Server from anywhere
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
  destination_port_range      = "1433"
}

# --- passes: SQL Server from the virtual network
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
  destination_port_range      = "1433"
}

# --- passes: every port is left to azure-network-all-ports-open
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
  destination_port_range      = "*"
}

# --- fails: SMB in an inline rule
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
    destination_port_range     = "445"
  }
}

# --- passes: the range stops short of MySQL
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
  destination_port_range      = "3300-3305"
}
