# --- fails: an EIP is bound to the instance
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

resource "huaweicloud_rds_instance_eip_associate" "orders" {
  instance_id  = huaweicloud_rds_instance.orders.id
  public_ip    = huaweicloud_vpc_eip.public.address
  public_ip_id = huaweicloud_vpc_eip.public.id
}

# --- passes: a private instance
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

# --- fails: an EIP is bound to its address
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip  = huaweicloud_vpc_eip.public.address
  fixed_ip   = huaweicloud_rds_instance.orders.fixed_ip
  network_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

# --- fails: an EIP is bound to its port
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

data "huaweicloud_networking_port" "orders" {
  fixed_ip   = huaweicloud_rds_instance.orders.fixed_ip
  network_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = data.huaweicloud_networking_port.orders.id
}

# --- passes: the EIP is for a server
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = huaweicloud_compute_instance.web.network[0].port
}
