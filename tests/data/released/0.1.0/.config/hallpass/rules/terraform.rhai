//! terraform: plans are free, and applies go through CI.
//! on: terraform
//> allow terraform plan -out tf.plan
//> pass  ./terraform plan
//> deny  env A=1 /usr/bin/terraform -chdir=prod apply
if part.matches("terraform apply *") { return deny("apply", "Applies go through CI."); }
if part.matches("terraform plan *") { return allow(); }
