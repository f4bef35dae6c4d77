# --- fails: Python 2.7
resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"
  runtime     = "Python2.7"
}

# --- passes: a later Python
resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"
}

# --- fails: Node.js 16
resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"
  runtime     = "Node.js16.17"
}
