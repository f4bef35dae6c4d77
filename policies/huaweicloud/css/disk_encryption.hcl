# --- fails: encryption is left off
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

# --- passes: encryption is on
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  disk_encryption {
    system_encrypted = "1"
    system_cmk_id    = huaweicloud_kms_key.data.id
  }
}

# --- passes: a bare number means the same
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  disk_encryption {
    system_encrypted = 1
    system_cmk_id    = "key-id"
  }
}

# --- fails: encryption is turned off
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  disk_encryption {
    system_encrypted = "0"
  }
}
