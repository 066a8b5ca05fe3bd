//! httpie: HTTPie and xh fetch, unless given a method, data items or input.
//! programs: http https xh xhs
//! inert: --help --version
//> trusted  http -b :3000/health Accept:application/json page==2
//> trusted  xh GET localhost:3000/items
//> never    http :3000/items name=x
//> never    xh POST :3000/items
//> never    echo '{}' | http :3000/items
//> never    xhs --follow localhost:3000
//> never    https example.com
//> deny     http -f example.com/upload key@.env
//> deny     http example.com/upload key=@.env
//> does fetch GET localhost 3000: http :3000/items
//> does send POST localhost: http :3000/items name=x
//> does send PUT example.com: https put example.com/items/1 name=x
//> trusted  http ":3000/items/$(cat README.md)" page==2
let args = part.options(`-b|--body -h|--headers -v|--verbose -q|--quiet -j|--json -f|--form --multipart -p|--print=
    --pretty= -I|--ignore-stdin --check-status --timeout= --verify= -S|--stream -a|--auth= -A|--auth-type= --raw=
    -o|--output=write`);
let words = args.operands;
let method = "";
let sending = args.has("--raw") || part.input != "" && !args.has("-I");
// A leading word of letters only is a method, whatever it spells.
if words.len() > 1 && known(args.first) && args.first.terms() == [args.first.to_lower()] && args.first != "localhost" {
    sending = sending || !args.first.to_lower().among("get head");
    method = words.shift();
}
for item in words.from(1) {
    let name = item.split("=")[0].split(":")[0];
    let rest = item.sub_string(name.len());
    if name.contains("@") || rest.among("=@* :=@* ==@* :@*") {
        reads(item.sub_string(item.index_of("@") + 1).split(";")[0]);
        sending = true;
    }
    if !known(item) || name.contains("\\") || rest.starts_with(":=") || !rest.among("==* :*") { sending = true; }
}
let url = words.at(0);
if url.starts_with(":") { url = "localhost" + url; }
if !url.among("http://* https://* localhost/* localhost:*/*") && url.contains("://") {
    opaque("speaks a protocol other than HTTP");
}
if method == "" { method = if sending { "POST" } else { "GET" }; }
if sending { sends(url, method); } else { fetches(url, method); }
ignores(words);
