/* The operators of built-in types. The engine works them out, but for plain arithmetic on vectors. */
#include "runtime.h"

int float_components(int type) {
    return type == T_VECTOR2 ? 2 : type == T_VECTOR3 ? 3 : type == T_VECTOR4 || type == T_COLOR ? 4 : 0;
}

typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));

/* Reads an operand as four lanes: a vector of `type`, or one number four times. */
static inline int lanes_of(PyObject *operand, int type, int numbers, Lanes *lanes) {
    if (is_value(operand)) {
        const float *reals = ((Value *)operand)->variant.as.reals;
        /* Unused lanes hold leftovers, which could be slow to compute with. */
        *lanes = type == T_VECTOR2 ? (Lanes){reals[0], reals[1], 1, 1}
            : type == T_VECTOR3 ? (Lanes){reals[0], reals[1], reals[2], 1} : *(const Lanes *)reals;
        return ((Value *)operand)->variant.type == type;
    }
    if (!numbers || !(PyFloat_CheckExact(operand) || PyLong_CheckExact(operand))) return 0;
    float number = PyFloat_CheckExact(operand) ? PyFloat_AS_DOUBLE(operand) : PyLong_AsDouble(operand);
    if (number == -1 && PyErr_Occurred()) return PyErr_Clear(), 0;
    *lanes = (Lanes){number, number, number, number};
    return 1;
}

static __attribute__((noinline)) PyObject *evaluate(int operator, PyObject *left, int left_type, PyObject *right, int right_type) {
    Variant a, b, result;
    Bool valid = 0;
    int has_a = variant_borrow(left, left_type, &a);
    int has_b = has_a < 0 ? has_a : variant_borrow(right, right_type, &b);
    /* Formatting an object runs its _to_string. */
    if (has_b >= 0 && operator == OP_MODULE && among(b.type, HOLDS_OBJECTS)) WITHOUT_GIL(gd.variant_evaluate(operator, &a, &b, &result, &valid));
    else if (has_b >= 0) gd.variant_evaluate(operator, &a, &b, &result, &valid);
    if (has_a == OWNED) variant_drop(&a);
    if (has_b == OWNED) variant_drop(&b);
    if (has_b == FAILED) return NULL;
    if (valid) return python_taking(&result);
    if (has_b >= 0 && result.type == T_STRING) { /* The operator exists, and this is its complaint. */
        PyObject *message = python_taking(&result);
        if (message) PyErr_SetObject(a.type == T_STRING ? PyExc_ValueError : PyExc_ZeroDivisionError, message);
        Py_XDECREF(message);
        return NULL;
    }
    Py_RETURN_NOTIMPLEMENTED;
}

static inline PyObject *arithmetic(int operator, PyObject *left, PyObject *right) {
    int type = ((Value *)(is_value(left) ? left : right))->variant.type;
    Lanes a, b;
    if (float_components(type) && lanes_of(left, type, operator == OP_MULTIPLY, &a)
        && lanes_of(right, type, operator == OP_MULTIPLY || operator == OP_DIVIDE, &b)) {
        Value *result = value_blank(type);
        if (result)
            *(Lanes *)result->variant.as.reals
                = operator == OP_ADD ? a + b : operator == OP_SUBTRACT ? a - b : operator == OP_MULTIPLY ? a * b : a / b;
        return (PyObject *)result;
    }
    int joined = operator == OP_ADD && among(type, CONTAINERS) ? type : T_ANY;
    return evaluate(operator, left, joined, right, joined);
}

static PyObject *add(PyObject *left, PyObject *right) { return arithmetic(OP_ADD, left, right); }
static PyObject *subtract(PyObject *left, PyObject *right) { return arithmetic(OP_SUBTRACT, left, right); }
static PyObject *multiply(PyObject *left, PyObject *right) { return arithmetic(OP_MULTIPLY, left, right); }
static PyObject *divide(PyObject *left, PyObject *right) { return arithmetic(OP_DIVIDE, left, right); }
static PyObject *modulo(PyObject *left, PyObject *right) { return evaluate(OP_MODULE, left, T_ANY, right, T_ANY); }

static PyObject *unary(int operator, PyObject *self) {
    PyObject *result = evaluate(operator, self, T_ANY, Py_None, T_ANY);
    if (result != Py_NotImplemented) return result;
    Py_DECREF(result);
    return PyErr_Format(PyExc_TypeError, "bad operand type for unary %c: '%s'", operator == OP_NEGATE ? '-' : '+', Py_TYPE(self)->tp_name);
}

static PyObject *negate(PyObject *self) { return unary(OP_NEGATE, self); }
static PyObject *positive(PyObject *self) { return unary(OP_POSITIVE, self); }
static int truth(PyObject *self) { return gd.variant_booleanize(&((Value *)self)->variant); }

PyNumberMethods value_as_number = {
    .nb_add = add, .nb_subtract = subtract, .nb_multiply = multiply, .nb_true_divide = divide, .nb_remainder = modulo,
    .nb_negative = negate, .nb_positive = positive, .nb_bool = truth,
};

/* What Godot cannot hold equals nothing that it holds. Says whether the exception was of that sort, and is now cleared. */
static int forgive_misfit(void) {
    PyObject *misfits[] = {PyExc_TypeError, PyExc_ValueError, PyExc_OverflowError, FreedObjectError};
    for (size_t i = 0; i < sizeof misfits / sizeof *misfits; i++)
        if (PyErr_ExceptionMatches(misfits[i])) return PyErr_Clear(), 1;
    return 0;
}

PyObject *value_compare(PyObject *self, PyObject *other, int comparison) {
    static const int operators[] = {
        [Py_LT] = OP_LESS, [Py_LE] = OP_LESS_EQUAL, [Py_EQ] = OP_EQUAL, [Py_NE] = OP_NOT_EQUAL,
        [Py_GT] = OP_GREATER, [Py_GE] = OP_GREATER_EQUAL,
    };
    /* A packed array equals the list of its elements, and a NodePath its text. */
    int type = ((Value *)self)->variant.type, alike = among(type, CONTAINERS | TEXTS);
    PyObject *result = evaluate(operators[comparison], self, T_ANY, other, alike ? type : T_ANY);
    return result || !forgive_misfit() ? result : Py_NewRef(Py_NotImplemented);
}

int value_contains(PyObject *self, PyObject *item) {
    PyObject *found = evaluate(OP_IN, item, T_ANY, self, T_ANY);
    if (!found) return forgive_misfit() ? 0 : -1;
    int holds = found == Py_True;
    Py_DECREF(found);
    return holds;
}
