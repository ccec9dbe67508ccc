PYTHON ?= python3

# A DOMAIN that the shell happens to export must not put the server on the internet.
TYPED_DOMAIN = $(if $(filter command,$(origin DOMAIN)),$(DOMAIN))

.PHONY: run test clean python

# make run LAN=1 lets phones on the same network join; PORT= picks the port.
# TUNNEL=1 opens the table to friends anywhere for tonight, and DOMAIN=NAME for good.
run: python
	@exec "$(PYTHON)" tools/run.py $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port "$(PORT)") \
		$(if $(filter-out 0,$(TUNNEL)),--tunnel) \
		$(if $(TYPED_DOMAIN),--domain "$(TYPED_DOMAIN)")

test: python
	@"$(PYTHON)" tools/check.py

clean:
	rm -rf .build web/node_modules

python:
	@"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
