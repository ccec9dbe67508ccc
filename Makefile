PYTHON ?= python3

.PHONY: run test clean python

# make run LAN=1 lets phones on the same network join; PORT= picks the port.
run: python
	@exec "$(PYTHON)" tools/run.py $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port "$(PORT)")

test: python
	@"$(PYTHON)" tools/check.py

clean:
	rm -rf .build web/node_modules

python:
	@"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
