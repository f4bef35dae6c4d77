# --- fails: no flow log
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

# --- passes: the VPC is logged
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_flow_log" "traffic" {
  name          = "traffic"
  log_group_id  = "1a1a1a1a-0000-4000-8000-000000000000"
  log_stream_id = "2b2b2b2b-0000-4000-8000-000000000000"
  resource_type = "vpc"
  resource_id   = huaweicloud_vpc.main.id
}

# --- fails: the log is switched off
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_flow_log" "traffic" {
  name          = "traffic"
  log_group_id  = "1a1a1a1a-0000-4000-8000-000000000000"
  log_stream_id = "2b2b2b2b-0000-4000-8000-000000000000"
  resource_type = "vpc"
  resource_id   = huaweicloud_vpc.main.id
  enabled       = false
}

# --- passes: its only subnet is logged
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "web" {
  name       = "web"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}

resource "huaweicloud_vpc_flow_log" "traffic" {
  name          = "traffic"
  log_group_id  = "1a1a1a1a-0000-4000-8000-000000000000"
  log_stream_id = "2b2b2b2b-0000-4000-8000-000000000000"
  resource_type = "network"
  resource_id   = huaweicloud_vpc_subnet.web.id
}

# --- fails: one subnet of two is logged
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "web" {
  name       = "web"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}

resource "huaweicloud_vpc_subnet" "data" {
  name       = "data"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.2.0/24"
  gateway_ip = "10.0.2.1"
}

resource "huaweicloud_vpc_flow_log" "traffic" {
  name          = "traffic"
  log_group_id  = "1a1a1a1a-0000-4000-8000-000000000000"
  log_stream_id = "2b2b2b2b-0000-4000-8000-000000000000"
  resource_type = "network"
  resource_id   = huaweicloud_vpc_subnet.web.id
}
