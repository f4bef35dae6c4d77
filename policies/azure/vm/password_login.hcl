# --- fails: passwords are on
resource "azurerm_linux_virtual_machine" "web" {
  name                            = "web"
  resource_group_name             = "shop"
  location                        = "westeurope"
  size                            = "Standard_B2s"
  admin_username                  = "ops"
  network_interface_ids           = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web"]
  source_image_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Compute/images/web"
  admin_password                  = "FAKE-password-1"
  disable_password_authentication = false

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}

# --- passes: keys only, by default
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

# --- fails: passwords are on in the older type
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
  }

  os_profile_linux_config {
    disable_password_authentication = false
  }
}

# --- passes: the older type runs Windows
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
  }

  os_profile_windows_config {}
}
