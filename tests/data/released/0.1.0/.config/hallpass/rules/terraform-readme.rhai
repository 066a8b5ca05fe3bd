//! terraform: plans are free, and applies go through CI.
//> allow terraform plan -out tf.plan
//> deny  /usr/bin/terraform -chdir=prod apply
if part.matches("terraform apply *") { return deny("Applies go through CI."); }
if part.matches("terraform plan *") { return allow(); }
