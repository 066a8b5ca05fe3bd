//! terraform: fmt and validate are local tasks; destroy, and forgetting state, destroy remote resources.
//! programs: terraform tofu terragrunt
//! inert: -version --version -v version -help --help -h
//> trusted  terraform fmt -check -recursive
//> trusted  tofu -chdir=docs validate -no-color
//> trusted  terraform fmt main.tf
//> allow    terraform destroy -help
//> never    terraform init
//> never    terraform plan -destroy
//> never    terraform apply tfplan
//> never    terraform state list
//> never    terraform state rm -dry-run aws_instance.web
//> never    terragrunt validate
//> ask      terraform -chdir=infra destroy -auto-approve
//> ask      tofu apply -destroy
//> ask      terraform apply -auto-approve
//> ask      terraform state rm aws_instance.web
//> ask      terragrunt run-all destroy
//> ask      terraform output -raw db_password
//> never    terraform output -raw vpc_id
//> ask      terraform state pull
//> does deploy: terraform apply tfplan
//> does cloud_query terraform: terraform plan
let words = part.args;
if part.name == "terragrunt" {
    opaque("may run the hooks in its configuration");
    words = words.filter(|word| !word.among("run run-all stack --all --"));
}
let top = words.leading("+go -chdir= -working-dir|-terragrunt-working-dir=");
if top.has("-chdir") { chdir(top.value("-chdir")); }
if top.rest.among("-help --help -h") {
    if top.rest.len() > 1 { opaque("asks for help among other arguments"); }
    return ignores(top.first);
}
let command = top.first;
if command.among("state workspace") { command += "." + top.rest.at(0); }
switch command {
    "version" => { top.rest.options("+go -json"); }
    "fmt" => {
        let args = top.rest.options("+go -check -diff -recursive -no-color -list=? -write=?");
        for path in if args.first == "" { ["."] } else { args.operands } {
            reads_tree(path, #{ only: ["*.tf", "*.tfvars", "*.hcl"] });
            if !args.has("-check") && path != "." { edits_tree(path); }
        }
        task("format");
    }
    "validate" => {
        loads(top.rest.options("+go -json -no-color -no-tests").operands);
        task("lint");
    }
    "plan" | "state.list" | "workspace.list" | "workspace.show" | "providers" | "graph" => {
        let args = top.rest.options(`+go -no-color -input=? -lock=? -refresh=? -refresh-only -destroy -var= -var-file=
            -target= -detailed-exitcode -compact-warnings -parallelism= -out=write`);
        if command == "providers" && args.first != "" { opaque("may download providers"); }
        ignores(args.operands);
        loads(".");
        queries_cloud("terraform");
    }
    _ => {
        let unreviewed = top.rest.among("-destroy --destroy -destroy=true -*auto-approve -*auto-approve=true");
        if command.among("destroy destroy-all state.rm state.push workspace.delete") && !top.rest.among("-dry-run")
            || command == "apply" && unreviewed {
            hazard("destroy-remote");
        }
        let bare = command == "output" && top.rest.among("*password *secret *token *private_key *secret_key");
        if bare || command == "state.pull" { hazard("reveal-secret"); }
        if command.among("apply apply-all destroy destroy-all test import taint untaint state.rm state.mv state.push")
            && !top.rest.among("-dry-run") { deploys(""); }
        opaque("is only partly understood");
    }
}
