# --- fails: no encryption of either kind
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }
}

# --- passes: the disks are encrypted
variable "password" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_gaussdb_instance" "main" {
  name               = "orders"
  flavor             = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password           = var.password
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  disk_encryption_id = huaweicloud_kms_key.data.id

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }
}

# --- passes: transparent data encryption is on
variable "password" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  kms_tde_switch {
    kms_tde_key_id   = huaweicloud_kms_key.data.id
    kms_project_name = "cn-north-4"
    kms_tde_status   = "ON"
  }
}

# --- fails: transparent data encryption is off
variable "password" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  kms_tde_switch {
    kms_tde_key_id   = huaweicloud_kms_key.data.id
    kms_project_name = "cn-north-4"
    kms_tde_status   = "off"
  }
}

# --- unknown: a variable with no value decides
variable "password" {}

variable "tde" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  kms_tde_switch {
    kms_tde_key_id   = huaweicloud_kms_key.data.id
    kms_project_name = "cn-north-4"
    kms_tde_status   = var.tde
  }
}
