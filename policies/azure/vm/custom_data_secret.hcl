# --- fails: a password in the script
variable "public_key" {}

resource "azurerm_linux_virtual_machine" "web" {
  name                  = "web"
  resource_group_name   = "shop"
  location              = "westeurope"
  size                  = "Standard_B2s"
  admin_username        = "ops"
  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web"]
  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Compute/images/web"
  custom_data           = base64encode("export DB_PASSWORD=FAKE-password-1")

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  admin_ssh_key {
    username   = "ops"
    public_key = var.public_key
  }
}

# --- passes: the script fetches the password
variable "public_key" {}

resource "azurerm_linux_virtual_machine" "web" {
  name                  = "web"
  resource_group_name   = "shop"
  location              = "westeurope"
  size                  = "Standard_B2s"
  admin_username        = "ops"
  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web"]
  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Compute/images/web"
  custom_data           = base64encode("export DB_PASSWORD=$(az keyvault secret show --vault-name shop -n db)")

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  admin_ssh_key {
    username   = "ops"
    public_key = var.public_key
  }
}

# --- fails: a token beside an unknown, in the older type
resource "azurerm_public_ip" "office" {
  name                = "office"
  resource_group_name = "shop"
  location            = "westeurope"
  allocation_method   = "Static"
}

resource "azurerm_virtual_machine" "web" {
  name                  = "web"
  resource_group_name   = "shop"
  location              = "westeurope"
  vm_size               = "Standard_B2s"
  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web"]

  storage_os_disk {
    name          = "web"
    create_option = "FromImage"
  }

  os_profile {
    computer_name  = "web"
    admin_username = "ops"
    custom_data    = "HOST=${azurerm_public_ip.office.ip_address} API_TOKEN=FAKE-token-1 ./start"
  }
}

# --- passes: no start-up data
variable "public_key" {}

resource "azurerm_linux_virtual_machine" "web" {
  name                  = "web"
  resource_group_name   = "shop"
  location              = "westeurope"
  size                  = "Standard_B2s"
  admin_username        = "ops"
  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web"]
  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Compute/images/web"

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  admin_ssh_key {
    username   = "ops"
    public_key = var.public_key
  }
}
