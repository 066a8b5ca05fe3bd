//! pulumi: tools that run a program to change infrastructure. Only their deploys and disasters are named.
//! programs: pulumi cdk cdktf sam serverless sls sst eksctl helmfile
//> never    pulumi up
//> never    pulumi destroy --preview-only
//> ask      pulumi -s prod destroy --yes
//> ask      pulumi stack rm prod
//> ask      pulumi config --show-secrets
//> never    cdk synth
//> never    cdk destroy --help
//> ask      cdk destroy --all
//> ask      cdktf destroy
//> ask      sam delete
//> ask      serverless remove --stage prod
//> ask      sls remove
//> ask      eksctl delete cluster prod
//> ask      pulumi config get dbPassword
//> ask      npx sst remove --stage prod
//> ask      helmfile destroy
//> does deploy prod: pulumi up -s prod
//> does publish: sam publish
//> does service sam: sam local start-api
//> does task build: sam build
let args = part.options("-s|--stack|--stage= -C|--cwd= --profile= --region= -c|--context= -a|--app= --show-secrets");
opaque("is only partly understood");
if part.args.among("--help -h --preview-only --dry-run") { return; }
if args.first.among("up update deploy apply sync watch bootstrap rollback destroy down delete remove")
    || part.name == "eksctl" && args.first.among("create upgrade scale") || part.name == "sst" && args.first == "dev" {
    deploys(args.value("-s"));
}
if args.first.among("build synth") && part.name.among("cdk cdktf sam sst") { task("build"); }
if args.first == "publish" { publishes(""); }
if args.operands.among("offline start-api start-lambda") { starts_service(part.name); }
if args.first.among("destroy down delete remove") || args.first == "stack" && args.rest.at(0) == "rm" {
    hazard("destroy-remote");
}
let secret = args.first == "config" && args.rest.at(0) == "get"
    && args.rest.at(1).to_lower().among("*password *secret *token");
if secret || args.has("--show-secrets") { hazard("reveal-secret"); }
