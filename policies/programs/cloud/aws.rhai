//! aws: describing and listing are queries; deleting destroys; credentials and stored secrets are secrets.
//! inert: --version
//> never    aws --profile prod ec2 describe-instances --query 'Reservations[]'
//> never    aws s3 ls s3://bucket
//> never    aws s3 rm s3://bucket --recursive --dryrun
//> never    aws ec2 terminate-instances help
//> never    aws ssm get-parameter --name /app/url
//> never    aws ecr get-login-password | docker login --password-stdin example.com
//> ask      aws --region us-east-1 s3 rb s3://bucket --force
//> ask      aws s3 sync docs s3://bucket --delete
//> ask      aws rds delete-db-instance --db-instance-identifier prod
//> ask      aws secretsmanager get-secret-value --secret-id db
//> ask      aws ssm get-parameter --name /app/key --with-decryption
//> ask      aws configure get aws_secret_access_key
//> ask      aws --cli-read-timeout 5 s3 rm s3://bucket/key
//> ask      aws ec2 deregister-image --image-id ami-1
//> deny     aws s3 cp .env s3://bucket/
//> deny     aws ssm start-session --target i-1
//> ask      aws eks get-token --cluster-name prod
//> does cloud_query aws: aws ec2 describe-instances
//> does deploy aws: aws cloudformation deploy --stack-name app
let args = part.options(`--profile= --region= --output= --query= --no-cli-pager --no-paginate --color= --max-items=
    --page-size= --max-results= --limit= --filter|--filters= --name|--names= --bucket= --key= --prefix= --recursive
    --human-readable --summarize --instance-ids= --stack-name= --cluster= --service|--services= --tasks= --table-name=
    --function-name= --role-name= --repository-name= --db-instance-identifier= --log-group-name= --log-stream-name=
    --log-group-name-prefix= --filter-pattern= --start-time= --end-time= --since= --format= --exclude= --include= --acl=
    --delete --with-decryption --dryrun|--dry-run|--generate-cli-skeleton|--help --endpoint-url=
    --cli-read-timeout= --cli-connect-timeout= --cli-binary-format= --ca-bundle=`);
let verb = args.rest.at(0);
let command = args.first + "." + verb;
if args.has("--dryrun") || args.operands.at(args.operands.len() - 1) == "help" {
    return opaque("seems only to rehearse or to show help");
}
if args.has("--endpoint-url") || part.args.among("*file://* *fileb://*") { opaque("names an endpoint or a file"); }
if args.has("--with-decryption") || command == "configure.get" && args.rest.at(1).among("*secret* *token*")
    || command.among(`*.*get-secret-value configure.export-credentials sts.get-session-token sts.get-federation-token
        sts.assume-role* sso.get-role-credentials iam.create-access-key kms.decrypt eks.get-token
        rds.generate-db-auth-token *.get-authorization-token`) {
    hazard("reveal-secret");
}
if verb.among("delete-* terminate-* batch-delete-* purge-* schedule-key-deletion close-account")
    && verb != "delete-message" || command.among("s3.rm s3.rb ec2.deregister-image ec2.release-address") {
    hazard("destroy-remote");
}
if command == "ec2-instance-connect.ssh" || command == "ssm.start-session" && !part.args.among("*PortForwarding*") {
    hazard("ssh");
}
if command.among("s3.cp s3.mv s3.sync") {
    let source = args.rest.at(1);
    let target = args.rest.at(2);
    if source.starts_with("s3:") { fetches("aws"); } else { reads_tree(source); }
    if target.starts_with("s3:") {
        sends("aws");
        if args.has("--delete") { hazard("destroy-remote"); }
    } else if args.has("--delete") {
        deletes_tree(target);
    }
}
// Other get- commands hand out tokens or write files; these describe- and list- commands show environments.
if command.among(`*.describe-* *.list-* s3.ls s3api.head-* sts.get-caller-identity logs.tail logs.get-log-events
    logs.filter-log-events iam.get-* s3api.get-bucket-* cloudwatch.get-metric-* ce.get-*`)
    && !command.among("lambda.list-functions ecs.describe-task-definition cognito-idp.describe-user-pool-client") {
    ignores(args.operands);
    return queries_cloud("aws");
}
if verb.among(`deploy create-* update-* put-* modify-* delete-* terminate-* run-* start-* stop-* reboot-* register-*
    deregister-* attach-* detach-* execute-change-set publish-*`) && !command.among(`eks.update-kubeconfig logs.*-query
    ssm.start-session`) { deploys("aws"); }
opaque("is only partly understood");
