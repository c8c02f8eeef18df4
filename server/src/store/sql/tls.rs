//! TLS to PostgreSQL, with the meanings that libpq gives to `sslmode` and the files beside it.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Context, bail, ensure};
use postgres::config::SslMode;
use rustls::{
    ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_postgres_rustls::MakeRustlsConnect;

/// The options that the PostgreSQL library does not know, or not in full.
pub(super) const OPTIONS: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];

pub(super) fn configure(
    options: &BTreeMap<&str, String>,
) -> anyhow::Result<(SslMode, MakeRustlsConnect)> {
    let option = |name| options.get(name).map(String::as_str);
    let roots = option("sslrootcert");
    let default = if roots == Some("system") { "verify-full" } else { "prefer" };
    let (mode, check_issuer, check_name) = match option("sslmode").unwrap_or(default) {
        "disable" => (SslMode::Disable, false, false),
        "allow" | "prefer" => (SslMode::Prefer, false, false),
        "require" => (SslMode::Require, roots.is_some(), false),
        "verify-ca" => (SslMode::Require, true, false),
        "verify-full" => (SslMode::Require, true, true),
        _ => bail!("sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"),
    };
    #[allow(deprecated, reason = "the post-quantum provider is a far larger C library to build")]
    let provider = Arc::new(crypto::ring::default_provider());
    let verifier = Verifier {
        trusted: check_issuer.then(|| Trusted::load(roots)).transpose()?,
        check_name,
        algorithms: provider.signature_verification_algorithms,
    };
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match (option("sslcert"), option("sslkey")) {
        (Some(certificate), Some(key)) => config.with_client_auth_cert(
            certificates(certificate)?,
            PrivateKeyDer::from_pem_file(key).with_context(|| format!("cannot read {key}"))?,
        )?,
        (None, None) => config.with_no_client_auth(),
        _ => bail!("sslcert and sslkey go together"),
    };
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok((mode, MakeRustlsConnect::new(config)))
}

fn certificates(file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let found: Result<Vec<_>, _> = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    let found = found.with_context(|| format!("cannot read {file}"))?;
    ensure!(!found.is_empty(), "{file} holds no certificate");
    Ok(found)
}

#[derive(Debug)]
struct Trusted {
    certificates: Vec<CertificateDer<'static>>,
    issuers: RootCertStore,
}

impl Trusted {
    fn load(file: Option<&str>) -> anyhow::Result<Self> {
        let certificates = match file {
            None | Some("system") => rustls_native_certs::load_native_certs().certs,
            Some(file) => certificates(file)?,
        };
        let mut issuers = RootCertStore::empty();
        issuers.add_parsable_certificates(certificates.iter().cloned());
        Ok(Self { certificates, issuers })
    }
}

#[derive(Debug)]
struct Verifier {
    /// Absent where the mode encrypts, and takes the server at its word.
    trusted: Option<Trusted>,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(Trusted { certificates, issuers }) = &self.trusted {
            let parsed = ParsedCertificate::try_from(certificate)?;
            // A self-signed certificate is given as its own `sslrootcert`.
            if !certificates.contains(certificate) {
                let all = self.algorithms.all;
                verify_server_cert_signed_by_trust_anchor(&parsed, issuers, chain, now, all)?;
            }
            if self.check_name {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
