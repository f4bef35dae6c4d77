# --- fails: no actions
resource "huaweicloud_ces_alarmrule" "cpu" {
  alarm_name = "cpu"
  alarm_type = "ALL_INSTANCE"

  metric {
    namespace = "SYS.ECS"
  }

  condition {
    metric_name         = "cpu_util"
    period              = 300
    filter              = "average"
    comparison_operator = ">"
    value               = 90
    count               = 3
  }
}

# --- passes: it notifies a topic
resource "huaweicloud_ces_alarmrule" "cpu" {
  alarm_name = "cpu"
  alarm_type = "ALL_INSTANCE"

  metric {
    namespace = "SYS.ECS"
  }

  condition {
    metric_name         = "cpu_util"
    period              = 300
    filter              = "average"
    comparison_operator = ">"
    value               = 90
    count               = 3
  }

  alarm_actions {
    type              = "notification"
    notification_list = ["urn:smn:cn-north-4:0a1b2c3d:operations"]
  }
}

# --- fails: its actions are switched off
resource "huaweicloud_ces_alarmrule" "cpu" {
  alarm_name           = "cpu"
  alarm_type           = "ALL_INSTANCE"
  alarm_action_enabled = false

  metric {
    namespace = "SYS.ECS"
  }

  condition {
    metric_name         = "cpu_util"
    period              = 300
    filter              = "average"
    comparison_operator = ">"
    value               = 90
    count               = 3
  }

  alarm_actions {
    type              = "notification"
    notification_list = ["urn:smn:cn-north-4:0a1b2c3d:operations"]
  }
}
