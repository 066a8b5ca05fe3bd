//! crontab: removing the table, or replacing it with fixed text, loses every job.
//> never    crontab -l
//> never    (crontab -l; echo '0 * * * * true') | crontab -
//> ask      crontab -u dev -r
//> ask      echo '0 * * * * true' | crontab -
//> ask      crontab /dev/null
let args = part.options("-l -e -r -i -u= -h|--help|-V|-T|-n");
opaque("shows or changes scheduled commands");
if args.has("-l -e -h") { return; }
let from_input = args.first == "-" || args.first == "";
if args.has("-r") || args.first == "/dev/null" || from_input && known(part.input) { hazard("system"); }
