from tests.engine import engine, shrinehold


def test_an_engine_with_its_own_graphics_driver_keeps_out_of_the_machines_shader_cache(display, tmp_path):
    environment = {**display.environment, "MESA_SHADER_CACHE_DIR": str(tmp_path)}
    shrinehold("play", "--frames", 1, env=environment).clean()
    assert any(tmp_path.iterdir()) == (engine().prefix is None)
