//! openssl: digests, random bytes and certificate details are understood; key handling is not.
//! inert: version help --version --help
//> allow    openssl rand -hex 16
//> allow    openssl dgst -sha256 README.md
//> allow    openssl x509 -in cert.pem -noout -subject -dates
//> allow    openssl version -a
//> trusted  openssl rand -out noise.bin 32
//> never    openssl dgst -engine ./x.so README.md
//> never    openssl req -x509 -newkey rsa:2048 -keyout key.pem -out cert.pem
//> never    openssl rsa -in ~/.ssh/id_rsa -pubout
//> ask      openssl rsa -in ~/.ssh/id_rsa
//> ask      openssl base64 -in .env
//> deny     openssl s_client -connect example.com:443 < .env
//> ask      openssl dgst README.md -hmac .env
//> never    openssl x509 -in http://example.com/cert.pem
//> does service openssl: openssl s_server -accept 4433
let command = part.args.at(0);
let rest = part.args.from(1);
switch command {
    "version" => { rest.options("-a -v -d"); }
    "rand" => {
        let args = rest.options("+go -hex -base64 -out=write");
        ignores(args.operands);
        if args.has("-hex") && !args.has("-out -base64") { prints(any_token()); }
    }
    "dgst" | "md5" | "sha1" | "sha256" | "sha384" | "sha512" => {
        reads(rest.leading("+go -md5 -sha1 -sha256 -sha384 -sha512 -hex -binary -r -c -hmac= -out=write").operands);
    }
    "base64" => { rest.options("+go -d -e -A -in=read -out=write"); }
    // Only the certificate is shown, even from a file that also holds its key.
    "x509" => {
        let args = rest.options(`+go -in=list -inform= -noout -text -subject -issuer -dates -startdate -enddate
            -serial -hash -fingerprint -sha1 -sha256 -pubkey -modulus -purpose -ext= -checkend= -nameopt= -email
            -ocsp_uri -subject_hash -issuer_hash`);
        if args.values("-in").among("*:*") { opaque("may fetch the certificate"); }
        ignores(args.values("-in"));
    }
    "s_client" => {
        sends(rest.options("+go -connect= -servername= -showcerts -brief -quiet").value("-connect"));
        opaque("opens a raw connection");
    }
    _ => {
        let args = rest.options("+go -in= -out|-keyout= -pubout|-pubin|-nokeys -noout -text");
        let shows_key = !args.has("-pubout -out") && (args.has("-text") || !args.has("-noout"));
        if command.among("enc aes*") || command.among("rsa ec pkey pkcs8 pkcs12") && shows_key {
            reads(args.values("-in"));
        }
        if command == "s_server" { starts_service("openssl"); }
        for file in args.values("-out") { if exists(file) { writes(file); } }
        opaque("has no subcommand that is understood");
    }
}
