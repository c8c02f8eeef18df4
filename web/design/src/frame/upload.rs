//! Reads a file that the user picked.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// The file's text, or what to tell the user.
pub async fn read_file(file: &File, most_bytes: usize) -> Result<String, String> {
    let name = file.name();
    if file.size() > most_bytes as f64 {
        return Err(format!("{name} is larger than the limit of {} MB.", most_bytes >> 20));
    }
    let bytes = JsFuture::from(file.array_buffer()).await;
    let bytes = Uint8Array::new(&bytes.map_err(|_| format!("{name} could not be read."))?).to_vec();
    Ok(augury_author::decode(&bytes))
}
