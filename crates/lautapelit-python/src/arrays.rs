//! NumPy's arrays as slices.

use lautapelit_core::Color;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyTypeError};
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
pub fn integers<'py>(name: &str, values: &Bound<'py, PyAny>) -> PyResult<PyReadonlyArray1<'py, i64>> {
    let py = values.py();
    let array = match values.cast::<PyArray1<i64>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => py
            .import("numpy")?
            .call_method1("asarray", (values,))?
            .call_method("astype", ("int64",), Some(&[("casting", "same_kind")].into_py_dict(py)?))?
            .cast_into()
            .map_err(|_| value_error(format!("the {name} must be one row, with an integer for each game")))?,
    };
    array.try_readonly().map_err(value_error)
}

/// A 0 for White or a 1 for Black in each game.
pub fn sides(values: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<Color>> {
    let side = |&side: &i64| Color::ALL.get(usize::try_from(side).ok()?).copied();
    let sides: Option<Vec<_>> = integers("sides", values)?.as_array().iter().map(side).collect();
    sides
        .filter(|sides| sides.len() == games)
        .ok_or_else(|| value_error(format!("the sides must be {games} numbers, each 0 or 1")))
}

/// What an integer, a slice, a list or a mask picks among so many, by NumPy's rules.
pub fn picked(indices: &Bound<'_, PyAny>, count: usize) -> PyResult<Vec<usize>> {
    let numpy = indices.py().import("numpy")?;
    let picked =
        numpy.call_method1("atleast_1d", (numpy.call_method1("arange", (count,))?.get_item(indices)?,))?;
    let picked =
        integers("indices", &picked).map_err(|_| PyIndexError::new_err("the indices must be one row"))?;
    Ok(picked.as_array().iter().map(|&index| index as usize).collect())
}

/// An array with rows of so many values.
pub fn rows<T: Element>(py: Python<'_>, values: Vec<T>, width: usize) -> PyResult<Bound<'_, PyAny>> {
    let shape = [values.len() / width, width];
    Ok(PyArray1::from_vec(py, values).reshape(shape)?.into_any())
}

/// Copies numbers that have a shape. A single column may be given as a row.
pub fn copy_floats(
    name: &str,
    values: &Bound<'_, PyAny>,
    [rows, columns]: [usize; 2],
    out: &mut [f32],
) -> PyResult<()> {
    let array = values.py().import("numpy")?.call_method1("require", (values, "float32", "CA"))?;
    let array = array.cast_into::<PyArrayDyn<f32>>()?;
    if array.shape() != [rows, columns] && (columns, array.shape()) != (1, &[rows]) {
        let expected = if columns == 1 { format!("({rows},)") } else { format!("({rows}, {columns})") };
        return Err(value_error(format!(
            "the {name} must have the shape {expected}, not {}",
            array.getattr("shape")?
        )));
    }
    out.copy_from_slice(array.try_readonly().map_err(value_error)?.as_slice().map_err(value_error)?);
    Ok(())
}
