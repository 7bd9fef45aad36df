//! NumPy's arrays as slices.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::errors::value_error;

/// The caller's array, or else a new one. NumPy makes it, and so raises `MemoryError` where the crate would panic.
pub fn out_or_new<'py>(
    py: Python<'py>,
    out: Option<Bound<'py, PyAny>>,
    shape: &[usize],
    dtype: &str,
) -> PyResult<Bound<'py, PyAny>> {
    out.map_or_else(|| py.import("numpy")?.call_method1("empty", (shape, dtype)), Ok)
}

/// Lets `write` fill an array's own memory, without the GIL.
pub fn fill<T: Element, E: std::fmt::Display + Send>(
    out: &Bound<'_, PyArrayDyn<T>>,
    shape: &[usize],
    write: impl FnOnce(&mut [T]) -> Result<(), E> + Send,
) -> PyResult<()> {
    if out.shape() != shape {
        let (expected, found) = (PyTuple::new(out.py(), shape)?, out.getattr("shape")?);
        return Err(value_error(format!("out must have the shape {expected}, not {found}")));
    }
    let unfit = || value_error("out must be writeable, aligned and contiguous in C order");
    let mut array = out.try_readwrite().ok().filter(|_| out.is_c_contiguous()).ok_or_else(unfit)?;
    let values = array.as_slice_mut().map_err(|_| unfit())?;
    out.py().detach(|| write(values)).map_err(value_error)
}

pub fn wrong_dtype(expected: &str) -> PyErr {
    PyTypeError::new_err(format!("out must be a NumPy array of {expected}"))
}

/// One row of integers. Only those that are not contiguous `int64` already are copied.
pub fn integers<'py>(values: &Bound<'py, PyAny>) -> PyResult<PyReadonlyArray1<'py, i64>> {
    let py = values.py();
    let array = match values.cast::<PyArray1<i64>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => py
            .import("numpy")?
            .call_method1("asarray", (values,))?
            .call_method("astype", ("int64",), Some(&[("casting", "same_kind")].into_py_dict(py)?))?
            .cast_into()
            .map_err(|_| value_error("the actions must be one row, with an integer for each game"))?,
    };
    array.try_readonly().map_err(value_error)
}
