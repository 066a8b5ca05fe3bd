//! bd: the Beads issue tracker. Looking issues up is a query; a change may be synced to a remote at once.
//! inert: --help -h --version -V version
//> trusted bd show app-12 --json
//> trusted bd list --status open -n 20
//> trusted bd dep tree app-12
//> never   bd update app-12 --claim
//> never   bd comments add app-12 done
//> never   bd list --db /srv/other.db
//> never   bd dolt push
let args = part.options(`-h|--help --json -q|--quiet -v|--verbose --readonly --sandbox --all --long --short --children
    --refs --thread --current --local-time --pretty --plain --flat --tree --ready --no-pager --full --as-of= --id=
    -a|--assignee= -u|--unassigned --no-assignee -l|--label= --label-any= -n|--limit= -p|--priority= --priority-min=
    --priority-max= -s|--status= -t|--type= --exclude-type= --parent= --no-parent --sort= -r|--reverse --query=
    --title= --title-contains= --desc-contains= --notes-contains= --created-after= --created-before= --updated-after=
    --updated-before= --closed-after= --closed-before= --metadata-field= --has-metadata-key=`);
let sub = args.first;
let next = args.rest.at(0);
if sub.among("show list ready blocked search query count children stale status history graph where prime help")
    || sub == "comments" && next != "add"
    || sub.among("dep label") && next.among("list tree cycles") {
    ignores(args.rest);
    loads(".");
    queries("beads");
} else {
    opaque("may change the tracker and sync it to a remote");
}
