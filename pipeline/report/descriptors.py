"""`datapackage.json`, which describes the CSV files, and `croissant.json`, which describes the Parquet files."""

import re
from typing import Any

from pipeline.publish.codebook import CODEBOOK, Column, Table
from pipeline.publish.manifest import Manifest
from pipeline.publish.spreadsheet import LIST_SEPARATOR
from pipeline.report.about import citation_of, shared_licence, sources_of, summary_of, title_of

Json = dict[str, Any]

# Each column type in Table Schema and in Croissant.
_TYPES = {
    "string": ("string", "sc:Text"),
    "int32": ("integer", "sc:Integer"),
    "float64": ("number", "sc:Float"),
    "boolean": ("boolean", "sc:Boolean"),
    "timestamp": ("datetime", "sc:Date"),
    "list of strings": ("string", "sc:Text"),
}
_CROISSANT_TERMS = (
    "citeAs column extract field fileObject fileProperty fileSet format includes isLiveDataset jsonPath key md5 "
    "parentField path recordSet references regex repeated replace samplingRate separator source subField transform "
    "equivalentProperty"
)
_CROISSANT_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _CROISSANT_TERMS.split()},
}


def data_package(manifest: Manifest) -> Json:
    package = {
        "name": "paperclaims",
        "title": title_of(manifest),
        "description": summary_of(manifest),
        "version": manifest.version,
        "created": manifest.published_at.isoformat(),
        "sources": [{"title": source.name} for source in sources_of(manifest)],
        "resources": [_resource(table, manifest) for table in CODEBOOK.values()],
    }
    if note := shared_licence(manifest):
        licence = {"name": re.sub(r"[^\w.-]", "-", str(note.licence), flags=re.ASCII), "title": note.licence}
        package["licenses"] = [licence | ({"path": note.licence_url} if note.licence_url else {})]
    return package


def croissant(manifest: Manifest) -> Json:
    note = shared_licence(manifest)
    return {
        "@context": _CROISSANT_CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": "paperclaims",
        "description": summary_of(manifest),
        "version": manifest.version,
        "datePublished": manifest.published_at.date().isoformat(),
        "citeAs": citation_of(manifest),
        **({"license": note.licence_url or note.licence} if note else {}),
        "distribution": [_file_object(f"{table}.parquet", manifest) for table in CODEBOOK],
        "recordSet": [_record_set(table) for table in CODEBOOK.values()],
    }


def _resource(table: Table, manifest: Manifest) -> Json:
    file = manifest.files[f"{table.name}.csv"]
    papers = "" if table.name == "papers" else "papers"
    foreign_keys = [
        {"fields": [column.name], "reference": {"resource": papers, "fields": ["paper_id"]}}
        for column in table.columns
        if column.refers_to_paper
    ]
    return {
        "name": table.name,
        "description": table.description,
        "profile": "tabular-data-resource",
        "path": f"{table.name}.csv",
        "format": "csv",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        "dialect": {"delimiter": ",", "quoteChar": '"', "doubleQuote": True, "skipInitialSpace": False},
        "bytes": file.size,
        "hash": f"sha256:{file.sha256}",
        "schema": {
            "fields": [_table_schema_field(column) for column in table.columns],
            "primaryKey": list(table.key),
            **({"foreignKeys": foreign_keys} if foreign_keys else {}),
        },
    }


def _table_schema_field(column: Column) -> Json:
    field: Json = {"name": column.name, "type": _TYPES[column.type][0], "description": column.description}
    if column.is_list:
        # An empty list is an empty cell, so no value is required.
        return field | {"description": f"{column.description} Joined by `{LIST_SEPARATOR}`."}
    listed = {"enum": list(column.values)} if column.values else {}
    return field | {"constraints": {"required": not column.nullable, **listed}}


def _file_object(name: str, manifest: Manifest) -> Json:
    return {
        "@type": "cr:FileObject",
        "@id": name,
        "name": name,
        "contentUrl": name,
        "encodingFormat": "application/x-parquet",
        "contentSize": f"{manifest.files[name].size} B",
        "sha256": manifest.files[name].sha256,
    }


def _record_set(table: Table) -> Json:
    return {
        "@type": "cr:RecordSet",
        "@id": table.name,
        "name": table.name,
        "description": table.description,
        "key": [{"@id": f"{table.name}/{name}"} for name in table.key],
        "field": [_croissant_field(table, column) for column in table.columns],
    }


def _croissant_field(table: Table, column: Column) -> Json:
    # To a Croissant reader a reference is a join, and a table can't be joined to itself.
    joins_to_papers = column.refers_to_paper and table.name != "papers"
    return {
        "@type": "cr:Field",
        "@id": f"{table.name}/{column.name}",
        "name": column.name,
        "description": column.description,
        "dataType": _TYPES[column.type][1],
        "source": {"fileObject": {"@id": f"{table.name}.parquet"}, "extract": {"column": column.name}},
        **({"repeated": True} if column.is_list else {}),
        **({"references": {"field": {"@id": "papers/paper_id"}}} if joins_to_papers else {}),
    }
